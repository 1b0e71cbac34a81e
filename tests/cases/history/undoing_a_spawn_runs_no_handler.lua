--! ticks 3
Script("Wheel", function() On.Ready().Do(Debug.Log("wheel")) On.Destroy().Do(Debug.Log("bye")) end)
Script("Cart", function()
  Child("wheel", "Wheel").At(Vector2(1, 0))
  On.Ready().Do(Var.made.Set(Time.Tick() + 40))
end)
When.Spawned("Cart").Do(Debug.Log("spawned"))
When.Destroyed("Cart").Do(Debug.Log("destroyed"))
local cart = Var.cart
local show = Debug.Log(Object.Count("Wheel"), " ", cart.Id(), " ", cart.Var.made, " ", cart.Child("wheel").Position())
On.Ready().Do(
  History.Record("Place").Do(Prefab.Instantiate("Cart").At(Vector2(0, 5)).Into(Local.new)), cart.Set(Local.new),
  History.Undo(), Wait(0), show,
  Prefab.Instantiate("Wheel"), History.Redo(), Wait(0), show
)
--> spawned
--> wheel
--> 0 0 0 (0, 0)
--> wheel
--> 2 2 40 (1, 5)
