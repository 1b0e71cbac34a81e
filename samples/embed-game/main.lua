-- The rules. Save this file while the game runs, and it plays on by the new ones.
-- The engine reads `shape`, `color`, `velocity` and `gravity`, sends Touch, and offers the Host blocks.
Game { title = "Skyroll", space = "3d", width = 960, height = 540 }
Message.Declare("Touch", { other = Object.None, normal = Vector3.zero })
Audio.Sound("Chime", "chime.wav", { volume = 0.5 })
Input.Vector("Move", "keys:wasd", "keys:arrows", "pad:leftstick")
Input.Button("Restart", "key:R", "pad:back")
GVar.gravity = 26
GVar.gems = 0
GVar.lives = 3

local START = Vector3(0, 1, 0)
local hero, here, other = Object.First("Hero"), Transform.Position(), Message.Arg.other
local won, lost = Object.Count("Gem").Is(0), GVar.lives.AtMost(0)

---@param shape "box"|"ball"|"gem"
---@param color string
---@param size any a Vector3
local function look(shape, color, size)
  Var.shape, Var.color, Var.size = shape, Color(color), size
  On.Ready().Do(Transform.SetScale(Var.size))
end

--- Brings a ball's speed along the ground towards `wanted`.
---@param wanted any a vector
---@param grip number
---@return table
local function steer(wanted, grip)
  local change = (wanted - Var.velocity) * (grip * Time.Delta())
  return Var.velocity.Add(Vector3(change.x, 0, change.z))
end

Script("Island", function() look("box", "#7fdca4", Vector3(6, 1, 6)) end)

Script("Ferry", function()
  look("box", "#f4e3c1", Vector3(3, 0.5, 3))
  On.Ready().Do(Forever().Do(
    Tween(here, here + Vector3(-5, 0, 0), 2).Ease("inOutSine"), Wait(0.6),
    Tween(here, here + Vector3(5, 0, 0), 2).Ease("inOutSine"), Wait(0.6)
  ))
end)

Script("Pad", function()
  look("box", "#ff7ad1", Vector3(2, 0.2, 2))
  On.Message("Touch").Do(other.Var.velocity.y.Set(16), Audio.Play("Chime").Pitch(0.5))
end)

Script("Gem", function()
  look("gem", "#ffd23f", Vector3(0.9, 1.3, 0.9))
  On.Update().Do(Transform.Rotate(120))
  On.Message("Touch").SkipWhileBusy().Do(If(other.Is(hero)).Then(
    GVar.gems.Increment(), Debug.Log("gem ", GVar.gems), Audio.Play("Chime").Pitch(1 + GVar.gems / 12),
    Tween(Transform.Scale(), Vector3.zero, 0.25).Ease("inBack"), Object.Destroy()
  ))
end)

Script("Chaser", function()
  look("ball", "#8a63d2", Vector3(1.2, 1.2, 1.2))
  Var.velocity = Vector3.zero
  local toHero = Transform.DirectionTo(hero)
  local canReach = And(Transform.DistanceTo(hero).Below(5), Host.FloorBelow(here + toHero * 1.5).Above(here.y - 1))
  local mood = StateMachine("Mood")
  mood.State("Rest").Update(steer(Vector3.zero, 8)).To("Chase").When(And(State.Time().Above(0.8), canReach))
  mood.State("Chase").Update(steer(toHero * 4, 3)).To("Rest").When(Not(canReach))
  On.Update().Do(Var.color.Set(IfElse(mood.Is("Chase"), Color("#ff4757"), Color("#8a63d2"))))
  On.Message("Touch").Do(If(And(other.Is(hero), mood.Is("Chase"))).Then(
    other.Var.velocity.Set(Message.Arg.normal * -12 + Vector3(0, 6, 0)), Audio.Play("Chime").Pitch(0.3),
    mood.Switch("Rest")
  ))
end)

Script("Hero", function()
  look("ball", "#ff8a3d", Vector3(1, 1, 1))
  Var.velocity = Vector3.zero
  Var.speed = 7
  local stick = Input.Value("Move")
  local life = StateMachine("Life")
  life.State("Rolling").Update(steer(Vector3(stick.x, 0, stick.y) * Var.speed, 4))
    .To("Fallen").When(here.y.Below(-6))
    .To("Won").When(won)
  life.State("Fallen").Enter(
    GVar.lives.Decrement(), Debug.Log("fell"), Host.Fade(0.8),
    If(lost).Then(Debug.Log("lost"), Stop()),
    Transform.SetPosition(START), Var.velocity.Set(Vector3.zero), Host.Fade(0), life.Switch("Rolling")
  )
  life.State("Won").Enter(Debug.Log("won"), Host.Fade(0.5, 1)).Update(steer(Vector3.zero, 8))
  On.Input("Jump").IsPressed().Do(If(Host.IsGrounded()).Then(Var.velocity.y.Set(10)))
end)

Script("Camera", function()
  Var.shape = "camera"
  local goal = Vector3(hero.Position().x, Math.Max(hero.Position().y, 0) / 2 + 8, hero.Position().z - 9)
  On.Ready().Do(Transform.SetPosition(goal), Transform.SetRotation(Rotation(30, 0, 0)))
  On.LateUpdate().Do(Transform.MoveBy((goal - here) * (5 * Time.Delta())))
end)

-- A script, where, and perhaps a size. Press R to see a change here.
local LEVEL = {
  { "Island", 0, -0.5, 1, Vector3(6, 1, 8) }, { "Gem", 0, 0.9, 3 },
  { "Island", 0, -0.5, 11.5, Vector3(10, 1, 9) }, { "Gem", -3.5, 0.9, 9 }, { "Gem", 3.5, 0.9, 9 },
  { "Chaser", -2, 1, 13 }, { "Chaser", 4, 1, 15 }, { "Pad", 0, 0.1, 14.5 },
  { "Island", 0, 2.5, 21 }, { "Gem", 0, 3.9, 21 },
  { "Island", 10, 0.5, 11, Vector3(5, 1, 5) }, { "Gem", 10, 1.9, 11 },
  { "Ferry", -7, -0.25, 11 }, { "Island", -16, -0.5, 11, Vector3(4, 1, 4) }, { "Gem", -16, 0.9, 11 },
}

Script("Level", function()
  local spawns = {}
  for i, row in ipairs(LEVEL) do
    spawns[i] = Prefab.Instantiate(row[1]).At(Vector3(row[2], row[3], row[4])).With { size = row[5] }
  end
  On.Ready().Do(spawns, Prefab.Instantiate("Hero").At(START), Prefab.Instantiate("Camera"),
    GVar.gems.Set(0), GVar.lives.Set(3), Host.Fade(0))
end)

UI.Label("Gems", { text = Text("score ", GVar.gems), size = 32, color = "#ffd23f", shadow = "#1d2b45" })
UI.Label("Lives", { text = Text("lives ", GVar.lives), size = 32, anchor = "top-right", shadow = "#1d2b45" })
UI.Label("End", {
  text = IfElse(lost, "no lives left! press R", "all collected! press R"),
  visible = Or(won, lost), size = 70, anchor = "center",
})

On.Ready().Do(Camera.SetBackground("#7aa7e8"), Prefab.Instantiate("Level"))
On.Input("Restart").IsPressed().Do(Scene.Load("Level"))
When.Input("Pause").IsPressed().Do(Time.TogglePause())
