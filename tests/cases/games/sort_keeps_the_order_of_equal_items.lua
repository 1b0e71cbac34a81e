local items = {}
for i = 1, 200 do items[i] = { rank = i % 2, i = i } end
table.sort(items, function(a, b) return a.rank < b.rank end)
print(items[1].i, items[100].i, items[101].i, items[200].i)
--> 2	200	1	199
