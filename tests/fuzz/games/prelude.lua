-- What the games of writer.c start from: variables named for their types, and things named P and Q. The bits of
-- `features` choose among the rest.
return function(flat, features)
  local prelude = {}
  local function has(bit) return features >> bit & 1 == 1 end
  local defaults = { number = 1, bool = true, text = "P", vector2 = Vector2(1, 2), vector3 = Vector3(1, 2, 3),
    color = Color(1, 0, 0), object = Object.None, rotation = not flat and Rotation(0, 90, 0) or nil }

  local function declare(owner)
    for type, default in pairs(defaults) do
      owner[type] = default
      if owner ~= Local then owner[type .. "s"] = List(type, 3, { default, default }) end
    end
  end

  local function behaviour()
    local machine, stack = StateMachine("M"), PriorityMachine("S")
    machine.State("P").Args { number = 1 }.To("Q").After(0.03)
    machine.State("Q").Args { number = 2 }
    stack.State("P", 1).Args { number = 1 }
    stack.State("Q", 2)
    Action("P").Duration(0.03)
    Action("Q")
    return machine, stack
  end

  local function common()
    declare(Var)
    declare(Local)
    Var.stamps = 2
    if has(0) or has(1) then return behaviour() end
  end

  function prelude.script(capacity)
    Capacity(capacity)
    Tag("P")
    if has(2) then Hitbox.Circle(0.7) end
    if has(2) and has(3) and flat then Body {} end
    if has(4) then
      Socket("P", "pin")
      Socket("Q", "hole")
      Build.Part("number")
    end
    if has(5) then Animation.Clip("P", { frames = { 1, 2 }, fps = 60 }) end
    return common()
  end

  function prelude.main()
    declare(GVar)
    Message.Declare("P", defaults)
    Provide("P", Var.number)
    Input.Mode("P", { "Jump" })
    Routine("P(number number = 1) -> number", Return(Routine.Arg.number))
    if has(5) then
      Audio.Sound("P", "a.wav")
      VFX.Effect("P", {})
      Menu("P", { "Q" })
    end
    local spawn = Prefab.Instantiate(IfElse(Loop.Index().Above(2), "A", "B")).At(Vector2(Loop.Index(), 0))
    On.Ready().Do(For(12).Do(spawn.With { number = Loop.Index() - 4, object = GVar.object }.Into(GVar.object)),
      Message.Broadcast("P"))
    return common()
  end

  function prelude.echo(_, ...) return ... end
  function prelude.meddle(self) self.Do(Var.number.Add(self.Var.number)) end

  Game { space = flat and "2d" or "3d" }
  return prelude
end
