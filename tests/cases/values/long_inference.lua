-- Types and scripts are learned from the far end of long chains: through sums, components, Locals and other objects.
local N = 40
Script("Box", function() Var.label = "box" end)
Script("Decoy", function() Var.label = 7 end)
local function chain(make)
  local blocks = {}
  for k = 1, N do blocks[k] = make(k) end
  return blocks
end
for k = 1, N + 1 do GVar["box" .. k] = Object.None end

On.Ready().Do(
  For(N + 1).Do(
    chain(function(k) return Var["place" .. k].Set(Var["place" .. k + 1] * 1 + Var["place" .. k + 1] * 0) end),
    chain(function(k) return Local["word" .. k].Set(Local["word" .. k + 1]) end),
    chain(function(k) return Object.Self().Var["tint" .. k].Set(Var["tint" .. k + 1]) end),
    chain(function(k) return GVar["box" .. k].Set(GVar["box" .. k + 1]) end),
    If(Loop.Index().Is(1)).Then(
      Var["place" .. N + 1].Set(Vector2(3, 4)),
      Local["word" .. N + 1].Set("far"),
      Var["tint" .. N + 1].Set(Color("red")),
      Prefab.Instantiate("Box").Into(GVar["box" .. N + 1])
    )
  ),
  Var.height.Set(Var.place1.y),
  Debug.Log(Var.place1, " ", Var.height, " ", Local.word1, " ", Var.tint1.Is(Color("red")), " ", GVar.box1.Var.label)
)
--> (3, 4) 4 far true box
