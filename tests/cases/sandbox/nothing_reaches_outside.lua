for _, name in ipairs { "io", "os", "debug", "package", "dofile", "loadfile", "collectgarbage" } do
  if rawget(_G, name) ~= nil then print(name) end
end
print(rawget(string, "dump"), load("return rawget(_G, 'io')")())
--> nil	nil
