// The parts of Unity that the package uses, with the signatures in Unity's reference source
// (2021.3 and 6000) and the Input System's. Tests set their state directly.
using System;

namespace UnityEngine
{
    public class Object { }

    public class Component : Object
    {
        public T GetComponent<T>() => (T)Array.Find(Neighbours, each => each is T);

        public object[] Neighbours { get; set; }
    }

    public class MonoBehaviour : Component
    {
        public bool enabled { get; set; } = true;
    }

    public struct Vector2
    {
        public float x, y;

        public Vector2(float x, float y) => (this.x, this.y) = (x, y);

        public static float Dot(Vector2 lhs, Vector2 rhs) => (lhs.x * rhs.x) + (lhs.y * rhs.y);
    }

    public struct Vector3
    {
        public float x, y, z;

        public Vector3(float x, float y, float z) => (this.x, this.y, this.z) = (x, y, z);
    }

    public struct ContactPoint2D
    {
        public Vector2 normal { get; set; }
        public bool enabled { get; set; }
    }

    public sealed class Rigidbody2D : Component
    {
#if UNITY_6000_0_OR_NEWER
        public Vector2 linearVelocity { get; set; }
#else
        public Vector2 velocity { get; set; }
#endif
        public float gravityScale { get; set; }
        public ContactPoint2D Contact { get; set; }

        public int GetContacts(ContactPoint2D[] contacts)
        {
            contacts[0] = Contact;
            return 1;
        }
    }

    public class CharacterController : Component
    {
        public bool isGrounded => Height == 0;
        public float Height { get; private set; }

        public void Move(Vector3 motion) => Height = Math.Max(0, Height + motion.y);
    }

    public static class Time
    {
        public static double unscaledTimeAsDouble { get; set; }
        public static int frameCount { get; set; }
        public static float deltaTime => 0.02f;
        public static float fixedDeltaTime => 0.02f;
    }

    public static class Input
    {
        public static bool Held { get; set; }
        public static int PressedOnFrame { get; set; } = -1;

        public static bool GetButton(string buttonName) => buttonName == "Jump" && Held;

        public static bool GetButtonDown(string buttonName) => buttonName == "Jump" && PressedOnFrame == Time.frameCount;
    }

    public static class Debug
    {
        public static void LogWarning(object message, Object context) => Console.Error.WriteLine($"{context}: {message}");
    }

    [AttributeUsage(AttributeTargets.Field)]
    public sealed class RangeAttribute : Attribute
    {
        public RangeAttribute(float min, float max) { }
    }

    [AttributeUsage(AttributeTargets.Field)]
    public sealed class TooltipAttribute : Attribute
    {
        public TooltipAttribute(string tooltip) { }
    }

    [AttributeUsage(AttributeTargets.Class)]
    public sealed class AddComponentMenu : Attribute
    {
        public AddComponentMenu(string menuName) { }
    }

    [AttributeUsage(AttributeTargets.Class)]
    public sealed class DefaultExecutionOrder : Attribute
    {
        public DefaultExecutionOrder(int order) { }
    }

    [AttributeUsage(AttributeTargets.Class)]
    public sealed class RequireComponent : Attribute
    {
        public RequireComponent(Type requiredComponent, Type requiredComponent2) { }
    }
}

namespace UnityEngine.InputSystem
{
    public sealed class InputAction
    {
        private bool enabled, pressed;

        public event Action<CallbackContext> started, performed, canceled;

        public void Enable() => enabled = true;

        public bool IsPressed() => pressed;

        public void Move(bool down)
        {
            pressed = down;
            if (enabled)
            {
                (down ? started + performed : canceled)?.Invoke(new CallbackContext { action = this, canceled = !down });
            }
        }

        public struct CallbackContext
        {
            public InputAction action { get; set; }
            public bool canceled { get; set; }
        }
    }

    public class InputActionReference : Object
    {
        public InputAction action { get; } = new InputAction();
    }
}
