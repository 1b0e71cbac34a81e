--! ticks 5
--! at 1 pad 1 connect
--! at 1 pad 1 x down
--! at 2 pad 1 a down
--! at 3 pad 1 start down
--! at 4 pad 1 dpup down
--! at 5 pad 1 rightx -1
for _, name in ipairs { "Move", "Look", "Fire", "Jump", "Pause" } do
  On.Input(name).IsPressed().Do(Debug.Log(name, " ", Input.Value()))
end
--> Fire 1
--> Jump 1
--> Pause 1
--> Move (0, 1)
--> Look (-1, 0)
