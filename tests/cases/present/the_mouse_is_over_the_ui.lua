--! ticks 6
--! at 1 mouse move 50 360
--! at 2 mouse move 150 360
--! at 3 mouse move 30 30
--! at 4 mouse move 50 360
UI.Panel("Tray", { anchor = "left", offset = Vector2(0, 0), width = 100, height = 100 })
UI.Label("Score", { text = "A label covers nothing" })
Menu("Shop", { "Buy" })
On.Update().Do(
  If(Time.Tick().Is(5)).Then(UI.Hide("Tray")), If(Time.Tick().Is(6)).Then(Menu.Open("Shop")),
  Debug.Log(Mouse.IsOverUI())
)
--> true
--> false
--> false
--> true
--> false
--> true
