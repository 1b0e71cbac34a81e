--! ticks 4
Animation.Clip("Die", { frames = { 1 }, fps = 60, loop = false })
local function mortal() On.Animation("Die").Finished().Do(Debug.Log(Object.Self(), " ", Time.Tick())) end
Script("Bat", mortal)
Script("Ogre", function()
  Animation.Clip("Die", { frames = { 1, 2, 3 }, fps = 60, loop = false })
  mortal()
end)
On.Ready().Do(
  Prefab.Instantiate("Ogre").Do(Animation.Play("Die")),
  Prefab.Instantiate("Bat").Do(Animation.Play("Die")))
--> Bat 1
--> Ogre 3
