--! at 1 key Space down
Menu("Notice", { title = "Ready?", UI.Label("Hint", { text = "Press Space" }) })
On.Ready().Do(Menu.Open("Notice"))
On.Input("Jump").Do(Debug.Log("jump"))
--> jump
