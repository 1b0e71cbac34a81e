print("before")
Script("Rock", function() print("body") end)
print("after")
--> before
--> body
--> after
