-- Listens to every sort of input, and keeps every sort of file.
Game { id = "controls" }
Profile.presses, Profile.name, Profile.trail, Profile.tint = 0, "", List("vector2", 3), Color("#fff")
Var.name = ""
if Game.Arg.edited then Var.added = Vector2.up end

Input.Button("Save", "key:Ctrl+S", "pad:lefttrigger+a")
Input.Button("Load", "key:L", "mouse:wheeldown")
Input.Axis("Throttle", "pad:righttrigger", "mouse:wheel", { negative = "key:S", positive = "key:W" })
Input.Vector("Move", "keys:wasd", "pad:leftstick", "pad:dpad").Player(2, "keys:arrows")
Input.Sequence("Dash", "Move.right", "Move.right")
Input.Mode("Walking", { "Move", "Jump", "Pause" })
Menu("Pause", { pauses = true, "Go", "Stay" })
UI.Button("Name", { text = Var.name })

for _, action in ipairs { "Move", "Throttle", "Dash" } do
  When.Input(action).Do(Debug.Log(Input.Player(), Input.Value(), Input.Label(action), Game.Arg.word or ""))
end
When.Input("Pause").IsPressed().Do(Menu.Toggle("Pause"))
On.UI("Go").Clicked().Do(Menu.Close("Pause"), Input.Rebind("Move", "up"))
On.UI("Name").Clicked().Do(Input.ReadText(Var.name, 4), Profile.name.Set(Var.name))
On.Input("Jump").IsPressed().Repeat(0.03, 0.02).Do(Profile.presses.Increment(), Input.Rumble(1, 0.1))
On.Input("Fire").HeldFor(0.03).Do(Input.PushMode("Walking"), Input.ReadText(Var.name, 4), Input.PopMode())
On.Input("Save").IsReleased().Do(Save.Write("quick"))
On.Input("Load").IsPressed().Do(Save.Load("quick"))
On.Mouse("Move").Do(Profile.trail.Clear(), Profile.trail.Append(Mouse.WorldPosition()), Debug.Log(Mouse.Pick()))
On.Mouse("Wheel").Do(Profile.tint.Set(Color(Mouse.Wheel(), 0, 0)))
When.PlayerJoined().Do(Input.Rebind("Jump").ForPlayer(Input.Player()))
When.PlayerLeft().Do(Input.ResetBindings())
