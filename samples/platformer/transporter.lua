-- A cable car: two stations, and a carriage that comes when one calls and takes a rider to the other.
local CABLE = Vector2(0, 3.6) -- from the carriage's floor up to its wheel

local hero, west, east = Object.First("Hero"), Object.First("WestStation"), Object.First("EastStation")
Draw.Line { from = west.Var.dock + CABLE, to = east.Var.dock + CABLE, width = 0.07, color = "#3b3552", layer = -2 }

---@param side number where the carriage stops: 1 to the station's right, -1 to its left
local function station(side)
  On.Ready().Do(Var.dock.Set(Transform.Position() + Vector2(2 * side, 0)))

  local carriage = Object.First("Carriage")
  local expected = carriage.Var.station.Is(Object.Self())
  local canCall = And(Transform.DistanceTo("Hero").Below(2.5), Not(expected))
  On.Input("Call").IsPressed().Do(If(canCall).Then(Audio.Play("Bell"), Message.Send(carriage, "Call")))

  Draw.Sprite {
    image = "art/station.png", columns = 2, frame = IfElse(expected, 2, 1),
    height = 4.5, offset = Vector2(0.75, 2.25), flipX = side < 0, layer = -1,
  }
  UI.Panel("Prompt", {
    text = Text("Press ", Input.Label("Call"), " to call the cable car"), visible = canCall,
    anchor = "top", corner = 16, color = "#1d2b45bf", textSize = 24, textColor = "#ffd447",
  })
end
Script("WestStation", station, 1)
Script("EastStation", station, -1)

Script("Carriage", function()
  Tag("Solid")
  Var.speed = 6
  Hitbox.Box(3, 0.3).At(Vector2(0, -0.15)).OneWay()

  local dock = Var.station.Var.dock
  local ridden = hero.Var.lastGround.Is(Object.Self())
  On.Ready().Do(Var.station.Set(east), Transform.SetPosition(dock)) -- the station that it is at, or bound for

  -- It moves in Update and the hero slides in Physics, so Slide carries the hero along in the same tick.
  local pace = Var.speed * Math.Min(0.1 + 2 * State.Time(), 1)
  local trip = StateMachine("Trip")
  trip.State("Waiting").To("Boarding").When(ridden)
  trip.State("Boarding").To("Waiting").When(Not(ridden)).To("Leaving").After(0.5)
  trip.State("Leaving").Enter(Var.station.Set(IfElse(Var.station.Is(west), east, west)), Audio.Play("Bell"))
    .To("Moving")
  trip.State("Moving").Update(Var.drift.Set(Transform.DirectionTo(dock).x * pace), Transform.MoveTowards(dock, pace))
    .Exit(Var.drift.Set(0))
    .To("Arrived").When(Transform.DistanceTo(dock).Is(0))
  trip.State("Arrived").Enter(Debug.Log("Carriage at ", Var.station), Audio.Play("Clunk").At(dock))
    .To("Waiting").When(Not(ridden)).To("Leaving").After(3)
  On.Message("Call").Do(
    Debug.Log("Carriage called to ", Message.Sender()), Var.station.Set(Message.Sender()), trip.Switch("Moving")
  )

  Draw.Sprite { image = "art/carriage.png", height = 4.5, offset = Vector2(0, 1.75), layer = 2 }
end)
