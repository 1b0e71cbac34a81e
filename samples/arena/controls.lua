Input.Vector("Move", "keys:wasd", "pad:leftstick", "pad:dpad").Player(2, "keys:arrows")
Input.Button("Dash", "key:Space", "pad:a").Player(2, "key:Right Shift")
Input.Button("Join", "pad:y").Player(2, "key:Right Shift")

-- The keyboard and the first pad are both player 1's. These tell them apart, for two people with one pad.
Input.Vector("KeysMove", "keys:wasd")
Input.Button("KeysDash", "key:Space")
Input.Vector("PadMove", "pad:leftstick", "pad:dpad")
Input.Button("PadDash", "pad:a")
