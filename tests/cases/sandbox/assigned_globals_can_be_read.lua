_G.Speed, _G.Nothing = 5, nil
print(Speed, Nothing)
--> 5	nil
