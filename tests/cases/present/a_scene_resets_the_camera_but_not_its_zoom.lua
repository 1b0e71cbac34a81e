--! ticks 2
Script("Next")
On.Ready().Do(Camera.SetZoom(2), Camera.SetZoom(0), Camera.SetPosition(Vector2(50, 0)),
  Camera.SetPosition(Vector2(0 / 0, 0)), Camera.SetBounds(Vector2(20, -50), Vector2(90, 50)))
On.Update().Do(Debug.Log(Camera.Position(), " ", Camera.Zoom()), Scene.Load("Next"))
--> (50, 0) 2
--> (0, 0) 2
