--! ticks 60
-- A disc's moment is m r^2 / 2 and a box's m (w^2 + h^2) / 12; two discs 2 apart add m. All three are 1 here.
Game { gravity = Vector2.zero }
local shapes = {
  Box = function() Hitbox.Box(3, 1) Body { mass = 1.2 } end,
  Disc = function() Hitbox.Circle(2) Body { mass = 0.5 } end,
  Pair = function() Hitbox.Circle(1) Hitbox.Circle(1).At(Vector2(2, 0)) Body { mass = 2 / 3 } end,
}
for name, shape in pairs(shapes) do
  Script(name, function()
    shape()
    On.Update().Do(Physics.AddTorque(math.pi))
    When.Quit().Do(Debug.Log(name, " ", Math.Round(Physics.Spin(), 6), " ", Math.Round(Transform.Rotation(), 6)))
  end)
  On.Ready().Do(Prefab.Instantiate(name).At(Vector2(0, name:byte() * 10)))
end
--> Box 180 91.5
--> Disc 180 91.5
--> Pair 180 91.5
