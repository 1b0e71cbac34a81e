for key in pairs { b = 1, [10] = 1, a = 1, [2] = 1, [-1.5] = 1, B = 1 } do print(key) end
--> -1.5
--> 2
--> 10
--> B
--> a
--> b
