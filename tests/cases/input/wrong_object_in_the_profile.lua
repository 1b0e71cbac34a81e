--! exit 1
--! stderr main.lua:3: error: the profile outlasts every object
On.Ready().Do(Profile.pet.Set(Object.Self()), Debug.Log(Profile.pet))
