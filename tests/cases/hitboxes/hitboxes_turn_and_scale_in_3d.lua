--! ticks 4
--! resume 2
Game { space = "3d" }
Script("Dot", function() Hitbox.Circle(0.1) end)
Hitbox.Box(1, 1).At(Vector3(0, 0, 2))
On.Ready().Do(ForEach { Vector3(2, 0, 0), Vector3(0, -7, 0) }.Do(Prefab.Instantiate("Dot").At(Loop.Item())))
On.After(2 / 60).Do(Transform.SetRotation(90))
On.After(3 / 60).Do(Transform.SetRotation(Rotation(90, 0, 0)), Transform.SetScale(3))
for _, event in ipairs { "Enter", "Stay", "Exit" } do
  On["Trigger" .. event]().With("Dot").Do(Debug.Log(Time.Tick(), " ", event, Trigger.Other().Position()))
end
--> 2 Enter(2, 0, 0)
--> 3 Enter(0, -7, 0)
--> 3 Exit(2, 0, 0)
--> 4 Stay(0, -7, 0)
