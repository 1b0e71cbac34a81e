--! ticks 2
Game { space = "3d", rate = 1 }
local flat = Vector2(3, 4)
Script("Post", function()
  Hitbox.Circle(1).At(Vector2(0, 2))
  Var.goal = Vector3.zero
  On.DamageTaken().Do(Debug.Log("hit ", Event.HitPoint()))
end)
Var.spot, Var.path, Var.velocity = Vector3.zero, List("vector3", 2, { flat }), Vector3.zero
Message.Declare("Go", { to = Vector3.zero })
On.Message("Go").Do(Debug.Log("go ", Message.Arg.to))
local m = StateMachine("M")
m.State("A").Args { to = Vector3.zero }.Enter(Debug.Log("state ", State.Arg.to))
local post = Var.post
On.Ready().Do(
  Prefab.Instantiate("Post").At(flat).With { goal = flat }.Into(post), Var.spot.Set(flat), Var.path.Append(flat),
  Debug.Log(post.Position(), post.Var.goal, Var.spot, Var.path), m.Switch("A", { to = flat }),
  Message.Broadcast("Go", { to = flat }), Object.Damage(post, 1).At(flat), Wait(0),
  Debug.Log(Object.Within("Post", 0.1).At(flat).Count(), " ", Transform.DistanceTo(flat), Transform.DirectionTo(flat)),
  Debug.Log(Math.Round(Physics.Raycast(Vector2(3, 0), Vector2.up, 9).Point(), 6)),
  Transform.MoveTowards(flat, 2.5), Debug.Log(Transform.Position()),
  Tween(Transform.Position(), flat, 1), Debug.Log(Transform.Position(), Transform.Position().DistanceTo(flat))
)
--> (3, 0, 4)(3, 0, 4)(3, 0, 4)[(3, 0, 4), (3, 0, 4)]
--> state (3, 0, 4)
--> go (3, 0, 4)
--> hit (3, 0, 4)
--> 1 5(0.6, 0, 0.8)
--> (3, 0, 5)
--> (1.5, 0, 2)
--> (3, 0, 4)0
