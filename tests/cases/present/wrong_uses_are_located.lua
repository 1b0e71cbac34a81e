--! exit 1
--! stderr main.lua:14: error: the menu 'Pause' has two buttons 'Resume'
--! stderr main.lua:14: error: a menu's items are the names of buttons, or widgets such as UI.Button(name, {...}), not a number
--! stderr main.lua:15: error: there is no menu 'Puase'; did you mean 'Pause'?
--! stderr main.lua:16: error: there is no widget 'Pause', only a menu; see Menu.Open and Menu.Close
--! stderr main.lua:17: error: 'Score' is no button, so it cannot be clicked
--! stderr main.lua:18: error: On.UI needs .Clicked() before .Do
--! stderr main.lua:19: error: the clip 'Run' has no frame 8; .Frame counts through the clip's own frames, from 1 to 2
--! stderr main.lua:20: error: On.Animation takes either .Frame(n) or .Finished() before .Do
--! stderr main.lua:21: error: 'art/../../a.png' is not a file in the game's folder
--! stderr main.lua:22: error: UI.Button has 'frame' but no 'image'
Animation.Clip("Run", { frames = { 7, 8 } })
UI.Label("Score", { text = 0 })
Menu("Pause", { "Resume", "Resume", 3 })
On.Ready().Do(Menu.Open("Puase"))
On.Ready().Do(UI.Show("Pause"))
On.UI("Score").Clicked().Do()
On.UI("Resume").Do()
On.Animation("Run").Frame(8).Do()
On.Animation("Run").Do()
Draw.Sprite { image = "art/../../a.png" }
UI.Button("Icon", { frame = 2 })
