local t, seen = { 5, b = 1, a = 2, [true] = 3, [-1] = 4 }, {}
for key in next, t do
  t[key] = nil
  seen[#seen + 1] = tostring(key) .. ">" .. tostring((next(t)))
end
print(table.concat(seen, " "))
--> -1>1 1>a a>b b>true true>nil
