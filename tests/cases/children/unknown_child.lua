--! exit 1
--! stderr main.lua:5: error: there is no Child or script 'gnu'; did you mean 'gun'?
Script("Cannon")
Child("gun", "Cannon")
On.Update().Do(Debug.Log(Object.Child("gnu")))
