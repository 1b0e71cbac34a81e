--! ticks 2
--! at 1 pad 1 connect
--! at 2 pad 2 connect
--! at 2 pad 1 disconnect
--! at 2 mouse move 30 30
--! at 2 mouse left down
--! at 2 key Space down
UI.Button("Go", { anchor = "top-left" })
On.Update().Do(Debug.Log("update"))
On.Mouse("Move").Do(Debug.Log("mouse"))
When.Input("Jump").Do(Debug.Log("when"))
On.UI("Go").Clicked().Do(Debug.Log("ui"))
When.PlayerLeft().Do(Debug.Log("left"))
On.Input("Jump").Do(Debug.Log("on"))
When.PlayerJoined().Do(Debug.Log("joined"))
--> joined
--> update
--> mouse
--> when
--> ui
--> left
--> on
--> joined
--> update
