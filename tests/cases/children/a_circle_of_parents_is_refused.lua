--! stderr main.lua:4: warning: an object cannot be a child of itself or of its own child
Script("Kid")
Child("kid", "Kid")
On.Update().Do(Transform.SetParent(Object.Child("kid")), Debug.Log(Object.Parent()))
--> none
