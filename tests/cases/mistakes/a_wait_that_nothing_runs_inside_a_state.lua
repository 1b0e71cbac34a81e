--! exit 1
--! stderr main.lua:4: error: nothing runs this Wait
local function rest()
  Wait(1)
  return Debug.Log("rested")
end
StateMachine("M").State("A").Enter(rest())
