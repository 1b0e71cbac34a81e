--! exit 1
--! stderr main.lua:11: error: '../hit.wav' is not a file in the game's folder
--! stderr main.lua:12: error: '/tune.ogg' is not a file in the game's folder
--! stderr main.lua:13: error: the sound 'Hit' is already declared, at
--! stderr main.lua:14: error: a clip's frame must be from 1 to 16777216, not 0
--! stderr main.lua:15: error: Animation.Clip takes (name: name, { frames: table, fps: number?, loop: bool? })
--! stderr main.lua:16: error: 'life' of VFX.Effect is a number, or a range such as { 1, 2 }
--! stderr main.lua:17: error: 'shape' of VFX.Effect is "circle", "box", "ring" or "spark", not "rign"; did you mean 'ring'?
--! stderr main.lua:18: error: Menu has no option 'pause'; did you mean 'pauses'?
--! stderr main.lua:19: error: 'speed' of VFX.Effect must be from -1000000 to 1000000, not inf
Audio.Sound("Hit", "../hit.wav")
Audio.Music("Tune", "/tune.ogg")
Audio.Sound("Hit", "hit.wav")
Animation.Clip("Run", { frames = { 0, 1 } })
Animation.Clip("Walk")
VFX.Effect("A", { life = { 1, 2, 3 } })
VFX.Effect("B", { shape = "rign" })
Menu("Pause", { pause = true })
VFX.Effect("C", { speed = 1 / 0 })
