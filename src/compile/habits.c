#include "compile/habits.h"

#include "base/memory.h"

#include <string.h>

static const struct {
  const char *guesses; /* with spaces between */
  const char *advice;
} habits[] = {
    /* Events */
    {"On.Start On.Awake On.Create On.Init On.Load On.Spawn", "write On.Ready()"},
    {"On.Tick On.Frame On.Process", "write On.Update()"},
    {"On.FixedUpdate On.PhysicsProcess", "write On.PhysicsUpdate()"},
    {"On.Draw On.Render", "drawings are declared once, as in Draw.Circle { radius = Var.size }"},
    {"On.Timer On.Timeout Invoke InvokeRepeating", "write On.After(seconds) or On.Every(seconds)"},
    {"On.Trigger On.Overlap On.AreaEntered On.BodyEntered", "write On.TriggerEnter()"},
    {"On.Damage On.Hit", "write On.DamageTaken()"},
    {"On.Click On.MouseDown On.MousePressed", "write On.Mouse(\"Click\"), or On.UI(name).Clicked() for a button"},
    {"On.Event On.Signal .Connect", "hear a message with On.Message(name)"},
    {"Event.Data Event.Arg Event.Args Event.Value Message.Data",
     "a message's fields are Message.Arg.NAME, and an input's value is Input.Value()"},
    {"Event.Other other", "write Trigger.Other(), Collision.Other() or Message.Sender(), as the event is"},
    {"Event.Send Event.Emit emit_signal SendMessage .SendMessage .Emit",
     "write Message.Send(object, name) or Message.Broadcast(name)"},

    /* Input */
    {"On.PlayerInput", "On.Input(action) hears the object's own player"},
    {"On.GlobalInput", "When.Input(action) hears every player"},
    {"Input.DeclareAxis", "write Input.Axis(name, bindings), or Input.Vector(name, bindings) for two axes"},
    {"Input.DeclareButton Input.DeclareAction Input.Bind", "write Input.Button(name, bindings)"},
    {"Input.DeclareVector", "write Input.Vector(name, bindings)"},
    {"On.Key On.KeyDown On.KeyPressed KeyCode",
     "bind the key, as in Input.Button(\"Dash\", \"key:Q\"), and write On.Input(\"Dash\").IsPressed()"},
    {"Input.GetKey Input.GetButton Input.IsDown Input.is_action_pressed",
     "write Input.IsHeld(action), for an action such as Input.Button(\"Dash\", \"key:Q\")"},
    {"Input.GetKeyDown Input.GetButtonDown Input.is_action_just_pressed",
     "write Input.IsPressed(action), for an action such as Input.Button(\"Dash\", \"key:Q\")"},
    {"Input.GetKeyUp Input.GetButtonUp Input.is_action_just_released", "write Input.IsReleased(action)"},
    {"Input.GetAxis Input.GetAxisRaw Input.get_vector", "write Input.Value(action), as in Input.Value(\"Move\").x"},
    {"Input.mousePosition", "write Mouse.Position() or Mouse.WorldPosition()"},

    /* Objects */
    {"self this gameObject",
     "this object is Object.Self(), its variables are Var.NAME, and Object.First(kind) finds another"},
    {"Spawn Object.Spawn Object.Create Prefab.Spawn add_child", "write Prefab.Instantiate(name)"},
    {".As", "keep a new object with .Into(Var.name), and any other value with Local.name.Set(value)"},
    {"queue_free .queue_free", "write Object.Destroy(), or Object.Destroy(object) for another"},
    {"get_node Object.Find Object.FindWithTag", "write Object.First(kind) or Object.Child(name)"},
    {"GetComponent .GetComponent", "there are no components; an object's variables are object.Var.NAME"},
    {".SetActive", "write Object.Enable(object) or Object.Disable(object)"},
    {".CompareTag .is_in_group", "write .IsKind(kind)"},
    {".transform", "write .Position(), .Rotation() or .Scale(), or .Do(...) with Transform's blocks"},
    {"position global_position", "write Transform.Position(), and Transform.SetPosition(p) to change it"},
    {"Transform.Translate", "write Transform.MoveBy(offset), or Transform.Move(direction, speed) for each second"},
    {"move_and_slide", "write Transform.Slide(Var.velocity, kind)"},
    {"is_on_floor", "write Transform.Ground().Exists()"},
    {"Rigidbody Rigidbody2D", "declare a Body {}, and move it with Physics.AddForce(v) or Physics.SetVelocity(v)"},
    {"SceneManager Scene.Change", "write Scene.Load(script)"},

    /* Time and flow */
    {"dt delta deltaTime Time.deltaTime Time.fixedDeltaTime", "write Time.Delta()"},
    {"Time.time Time.Now", "write Time.Elapsed()"},
    {"Time.timeScale", "write Time.SetScale(x)"},
    {"WaitForSeconds StartCoroutine await Sleep Delay", "any handler can wait, with Wait(seconds) or WaitUntil(c)"},
    {"love", "write On.Ready() for love.load, On.Update() for love.update, On.Input(action) for keys, and "
             "declarations such as Draw.Circle {} for love.draw"},

    /* Values */
    {".Equals .Equal .EqualTo .Eq", "write .Is(x)"},
    {".NotEquals .NotEqual", "write .IsNot(x)"},
    {".GreaterThan .IsGreaterThan .Greater .Gt", "write .Above(x), or .AtLeast(x)"},
    {".LessThan .IsLessThan .Less .Lt", "write .Below(x), or .AtMost(x)"},
    {".Get .Value", "a variable is a value as it stands, and a list's item is .At(i)"},
    {".magnitude", "write .Length()"},
    {"Vector2.new Vector2.one Vec2 Vector", "write Vector2(x, y)"},
    {"Vector3.new Vector3.one Vec3", "write Vector3(x, y, z)"},
    {"Vector2.Distance Vector3.Distance", "write a.DistanceTo(b)"},
    {"Vector2.Lerp Vector3.Lerp", "write Math.Lerp(a, b, t)"},
    {"Quaternion", "write Rotation(pitch, yaw, roll), or in 2D a number of degrees"},
    {"Math.Pow", "write a ^ b"},
    {"Math.PI", "angles are in degrees, and Lua has math.pi"},
    {"Random.value Math.Random randf randf_range", "write Random.Range(low, high)"},
};

static int folded(char c) { return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c; }

static bool is_guess(const char *guess, const char *name) {
  for (;; guess++, name++) {
    guess += strspn(guess, "_");
    name += strspn(name, "_");
    if (!*guess || *guess == ' ') return !*name;
    if (folded(*guess) != folded(*name)) return false;
  }
}

const char *ondo_habit_advice(const char *name) {
  for (int i = 0; i < ONDO_COUNT(habits); i++)
    for (const char *guess = habits[i].guesses; guess; guess = strchr(guess, ' ')) {
      guess += *guess == ' ';
      if (is_guess(guess, name)) return habits[i].advice;
    }
  return NULL;
}
