--! ticks 4
Game { rate = 10 }
Script("Menu", function()
  RunsWhilePaused()
  On.Update().Do(Transform.Move(Vector2.right, 10))
  On.Ready().Do(Wait(0.2), Debug.Log("wait ", Time.Tick()))
  On.After(0.3).Do(Debug.Log(Transform.Position(), " ", Time.Elapsed()))
end)
On.Ready().Do(Time.SetScale(0.5), Time.Pause(), Prefab.Instantiate("Menu"))
On.Update().Do(Debug.Log("never"))
--> wait 2
--> (3, 0) 0
