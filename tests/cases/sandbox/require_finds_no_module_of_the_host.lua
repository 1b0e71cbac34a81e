for _, name in ipairs { "os", "ondo.native", "lfs" } do print((pcall(require, name))) end
--> false
--> false
--> false
