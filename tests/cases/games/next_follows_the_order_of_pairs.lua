local t = { z = 1, y = 2, 7 }
local key = next(t)
while key do
  print(key)
  t[key] = nil
  key = next(t, key)
end
print(next(t))
--> 1
--> y
--> z
--> nil
