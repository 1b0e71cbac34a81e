--! exit 1
--! stderr main.lua:7: error: the socket type 'pinn' is not "pin", "hole" or one in a Socket.Fits; did you mean 'pin'?
--! stderr main.lua:8: error: 'Main' has no socket 'lefy'; did you mean 'left'?
--! stderr main.lua:9: error: a joint's min, 5, is above its max, 1
--! stderr main.lua:10: error: a joint has no option 'sped'; did you mean 'speed'?
Socket("left", "hole")
Socket("right", "pinn")
On.Ready().Do(Joint.Remove("lefy"))
On.Ready().Do(Joint.Hinge("left", Object.Self(), "right", { min = 5, max = 1 }))
On.Ready().Do(Debug.Log(Joint.Option("left", "sped")))
