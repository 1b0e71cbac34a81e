--! args --seed 77
local first = math.random(1 << 40)
math.randomseed(77)
print(first == math.random(1 << 40))
math.randomseed(78)
print(first == math.random(1 << 40))
--> true
--> false
