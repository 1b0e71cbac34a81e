local eases = { "linear", "inQuad", "outQuad", "inOutQuad", "inCubic", "outQuart", "inQuint", "inOutSine", "inExpo",
  "outCirc", "inBack", "outElastic", "outBounce" }
for _, name in ipairs(eases) do
  On.Ready().Do(Tween(Var[name], 1, 4 / 60).Ease(name))
  On.Update().Do(Debug.Log(name, " ", Math.Round(Var[name], 4)))
end
--> linear 0.25
--> inQuad 0.0625
--> outQuad 0.4375
--> inOutQuad 0.125
--> inCubic 0.0156
--> outQuart 0.6836
--> inQuint 0.001
--> inOutSine 0.1464
--> inExpo 0.0055
--> outCirc 0.6614
--> inBack -0.0641
--> outElastic 0.9116
--> outBounce 0.4727
