--! ticks 8
--! at 1 pad 1 connect
--! at 2 pad 1 leftx 1
--! at 2 pad 1 a down
--! at 4 pad 1 leftx 0
--! at 4 pad 1 a up
--! at 5 pad 1 a down
--! at 5 key Space down
--! at 6 pad 1 disconnect
--! at 7 pad 1 connect
local function say(words) return Debug.Log(Time.Tick(), " ", Input.Player(), " ", words) end
When.PlayerJoined().Do(say("joins"))
When.PlayerLeft().Do(say("leaves"))
When.Input("Move").Do(say("moves"))
When.Input("Jump").IsPressed().Do(say("presses"))
When.Input("Jump").IsReleased().Do(say("releases"))
On.After(2 / 60).Do(Debug.Log(Input.HasPad(2)), Input.MovePad(1, 2), Input.MovePad(1, 2), Debug.Log(Input.HasPad(2)))
--> 1 1 joins
--> 2 1 moves
--> 2 1 presses
--> false
--> true
--> 3 2 joins
--> 3 1 leaves
--> 3 2 moves
--> 3 1 releases
--> 5 1 presses
--> 5 2 presses
--> 6 2 leaves
--> 6 2 releases
--> 7 2 joins
