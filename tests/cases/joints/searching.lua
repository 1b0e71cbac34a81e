-- Searches take the nearest free socket that fits, the oldest of equals, and nothing disabled.
--! ticks 2
Socket.Fits("axle", "bearing")
Script("Strip", function()
  Socket("left", "hole", { at = Vector2(-1, 0) })
  Socket("right", "hole", { at = Vector2(1, 0) })
  Socket("hub", "bearing", { radius = 3 })
end)
Socket("tip", "pin", { at = Vector2(0, 0.25) })
Socket("shaft", "axle", { at = Vector2(0, 2) })
local function match()
  return Debug.Log(Socket.MatchOwnSocket(), ">", Socket.Match().Id(), ":", Socket.MatchSocket())
end
On.Ready().Do(
  Prefab.Instantiate("Strip").At(Vector2(1, 0)).Into(Var.a),
  Prefab.Instantiate("Strip").At(Vector2(-1, 0)).Into(Var.b),
  Wait(0),
  For(Socket.Count(Var.a)).Do(Debug.Log(Socket.Type(Var.a, Socket.Name(Var.a, Loop.Index())))),
  match(),
  Var.a.Do(Object.Disable()), match(), Var.a.Do(Object.Enable()),
  Joint.Fixed("tip", Var.a, "left", { breakForce = 7 }), match(),
  Debug.Log(Socket.PartnerSocket(Var.a, "left"), " ", Joint.IsHolder(Var.a, "left"), " ",
    Joint.Option(Var.a, "left", "breakForce"), " ", Socket.CanJoin("tip", Var.b, "left")),
  Debug.Log(Socket.NearestSocket(Vector2(0.1, 0)), " ", Socket.NearestSocket(Vector2(0.1, 0), 1, "axle"), " ",
    Socket.Nearest(Vector2(9, 0), 1).Exists()),
  Joint.RemoveAll(), Debug.Log(Socket.IsFree(Var.a, "left"), " ", Socket.Exists(Var.a, "tip")),
  Transform.SetPosition(Vector2(0, 5)), match())
--> hole
--> hole
--> bearing
--> tip>2:left
--> tip>3:right
--> shaft>2:hub
--> tip false 7 false
--> right hub false
--> true false
--> >0:
