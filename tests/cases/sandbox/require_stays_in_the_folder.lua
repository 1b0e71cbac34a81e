for _, name in ipairs { "../other", "/other", "kit/../../other" } do
  print((select(2, pcall(require, name)):match("outside the game's folder")))
end
--> outside the game's folder
--> outside the game's folder
--> outside the game's folder
