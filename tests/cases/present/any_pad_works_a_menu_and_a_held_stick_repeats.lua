--! ticks 50
--! at 1 pad 1 connect
--! at 1 pad 2 connect
--! at 2 pad 2 leftx 1
--! at 36 pad 2 leftx 0
--! at 40 pad 1 dpdown down
--! at 41 pad 1 dpleft down
--! at 42 pad 2 a down
--! at 42 pad 1 a down
Menu("Cards", { layout = "row", "A", "B", "C", "D", "E" })
On.Ready().Do(Menu.Open("Cards"))
When.Changed(Menu.Focus("Cards")).Do(Debug.Log(Menu.Focus("Cards"), " ", Time.Tick()))
On.UI("C").Clicked().Do(Debug.Log("chosen ", Time.Tick()))
When.Input("Jump").Do(Debug.Log("jump"))
--> A 1
--> B 2
--> C 26
--> D 34
--> C 41
--> chosen 42
