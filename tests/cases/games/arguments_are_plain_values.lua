--! args --set count=5 --set name=ada --set ratio=-0.5 --set sum=a=b
print(Game.Arg.count + 1, type(Game.Arg.count), Game.Arg.name, Game.Arg.ratio * 4, Game.Arg.sum, Game.Arg.missing)
--> 6	number	ada	-2.0	a=b	nil
