--! stderr warning: the sound 'hit.wav' does not exist
Animation.Clip("Run", { frames = { 1 } })
Audio.Sound("Hit", "hit.wav")
VFX.Effect("Puff")
UI.Label("Hint", { text = "hi" })
Menu("Pause", { "Resume" })
On.Update().Do(Call(function(self)
  self.Do(Animation.Play("Run"), Audio.Play("Hit").Pitch(2), VFX.Play("Puff"), Camera.SetZoom(2), Camera.Shake(1),
    UI.Hide("Hint"), Menu.Open("Pause"), Debug.DrawCircle(Vector2(0, 0), 1))
  print(self.Get(Text(Animation.Current(), Animation.Frame(), Camera.Zoom(), Menu.IsOpen("Pause"), Mouse.Pick())))
end))
--> Run12truenone
