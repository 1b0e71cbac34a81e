--! ticks 4
--! at 1 key Space down
--! at 2 key D down
--! at 3 key Space up
On.Update().Do(
  Debug.Log(Input.IsPressed("Jump"), " ", Input.IsHeld("Jump"), " ", Input.IsReleased("Jump"), " ", Input.Value("Move"))
)
--> true true false (0, 0)
--> false true false (1, 0)
--> false false true (1, 0)
--> false false false (1, 0)
