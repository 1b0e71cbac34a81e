--! ticks 12
--! at 1 key Space down
--! at 3 key Space up
--! at 4 key Down down
--! at 5 key Down up
--! at 5 key S down
--! at 6 key S up
--! at 6 key Up down
--! at 7 key Space down
--! at 10 key Space up
--! at 11 key Space down
Menu("Shop", { title = "Shop", "Look", UI.Button("Buy", { enabled = GVar.rich }), "Leave" })
GVar.rich = false
On.Input("Jump").IsPressed().Do(Debug.Log("jump ", Time.Tick()), Menu.Open("Shop"))
When.Changed(Menu.Focus("Shop")).Do(Debug.Log("focus '", Menu.Focus("Shop"), "' ", Time.Tick()))
On.UI("Look").Clicked().Do(Debug.Log("look"))
On.UI("Leave").Clicked().Do(Debug.Log("leave ", Time.Tick()), Menu.Close("Shop"))
--> jump 1
--> focus 'Look' 2
--> focus 'Leave' 4
--> focus 'Look' 5
--> focus 'Leave' 6
--> leave 7
--> focus '' 7
--> jump 11
--> focus 'Look' 12
