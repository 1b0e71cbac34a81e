local function foe(data)
  Var.hp = data.hp
  On.Ready().Do(Debug.Log(Object.Self(), " ", Var.hp))
end
Script("Imp", foe, { hp = 2 })
Script("Ogre", foe, { hp = 9 })
On.Ready().Do(Prefab.Instantiate("Ogre"), Prefab.Instantiate("Imp"))
--> Imp 2
--> Ogre 9
