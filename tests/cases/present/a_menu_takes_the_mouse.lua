--! ticks 9
--! at 2 mouse move 640 400
--! at 3 mouse move 5 5
--! at 3 mouse left down
--! at 4 mouse left up
--! at 5 mouse move 640 330
--! at 5 mouse left down
--! at 7 mouse left up
--! at 8 mouse left down
Menu("Title", { "Play", "Quit" })
On.Ready().Do(Menu.Open("Title"))
When.Changed(Menu.Focus("Title")).Do(Debug.Log("focus '", Menu.Focus("Title"), "'"))
On.UI("Play").Clicked().Do(Debug.Log("play ", Time.Tick()), Menu.Close("Title"))
On.UI("Quit").Clicked().Do(Debug.Log("quit"))
On.Input("Fire").IsPressed().Do(Debug.Log("fire ", Time.Tick()))
On.Mouse("Release").Do(Debug.Log("release"))
--> focus 'Play'
--> focus 'Quit'
--> play 5
--> focus ''
--> fire 8
