--! ticks 4
--! at 1 key I down
--! at 2 key J down
--! at 3 key K down
--! at 4 key L down
On.Ready().Do(
  ForEach({ "up", "left", "down", "right" }).Do(Input.Rebind("Move", Loop.Item())),
  Debug.Log(Input.Label("Move"))
)
--> IJKL
