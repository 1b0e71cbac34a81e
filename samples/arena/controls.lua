Input.Vector("Move", "keys:wasd", "pad:leftstick", "pad:dpad").Player(2, "keys:arrows")
Input.Button("Dash", "key:Space", "pad:a").Player(2, "key:Right Shift")
Input.Button("Join", "pad:y").Player(2, "key:Right Shift")
