using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;

namespace UnityEngine
{
    public enum HideFlags { None, HideInHierarchy }

    public enum PrimitiveType { Capsule, Cube }

    /// <summary>CS, UnityEngineObject.bindings.cs: a destroyed object equals null.</summary>
    public class Object
    {
        private bool destroyed;

        public string name { get; set; }
        public HideFlags hideFlags { get; set; }

        public static bool operator ==(Object x, Object y) => ReferenceEquals(Alive(x), Alive(y));

        public static bool operator !=(Object x, Object y) => !(x == y);

        public static void DontDestroyOnLoad(Object target) => _ = Application.isPlaying ? target : throw new InvalidOperationException("only in play mode");

        public static void Destroy(Object obj)
        {
            (obj as MonoBehaviour)?.End();
            (obj as Component)?.gameObject.Components.Remove((Component)obj);
            if (obj is GameObject host)
            {
                host.Components.ToList().ForEach(Destroy);
                Engine.Objects.Remove(host);
            }
            obj.destroyed = true;
            Engine.Changed();
        }

        public override bool Equals(object other) => this == other as Object;

        public override int GetHashCode() => base.GetHashCode();

        private static Object Alive(Object each) => each is null || each.destroyed ? null : each;
    }

    public class ScriptableObject : Object
    {
        public static T CreateInstance<T>() where T : ScriptableObject => Activator.CreateInstance<T>();
    }

    public sealed class GameObject : Object
    {
        internal readonly List<Component> Components = new List<Component>();
        private bool active = true;

        public GameObject(string name)
        {
            this.name = name;
            Engine.Objects.Add(this);
            transform = AddComponent<Transform>();
        }

        public Transform transform { get; }
        public bool activeInHierarchy => active && (transform?.parent == null || transform.parent.gameObject.activeInHierarchy);

        public static GameObject CreatePrimitive(PrimitiveType type)
        {
            var primitive = new GameObject(type.ToString());
            primitive.AddComponent<Collider>();
            return primitive;
        }

        public void SetActive(bool value)
        {
            active = value;
            Array.ForEach(Engine.InOrder(Engine.Objects), script => script.Refresh());
        }

        public T GetComponent<T>() => Components.OfType<T>().FirstOrDefault();

        public T AddComponent<T>() where T : Component => (T)Add(typeof(T));

        /// <summary>Copies the serialized fields, as Instantiate does. The copy is inactive.</summary>
        internal GameObject Clone()
        {
            var copy = new GameObject(name) { active = false };
            copy.transform.position = transform.position;
            foreach (Component part in Components.Skip(1))
            {
                Component twin = copy.Components.Find(each => each.GetType() == part.GetType()) ?? copy.Add(part.GetType());
                var fields = part.GetType().GetFields(BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic);
                foreach (FieldInfo field in fields.Where(each => each.IsPublic || each.IsDefined(typeof(SerializeField))))
                {
                    field.SetValue(twin, field.GetValue(part));
                }
            }
            return copy;
        }

        private Component Add(Type type)
        {
            foreach (Type required in type.GetCustomAttributes<RequireComponent>().SelectMany(each => each.Types))
            {
                _ = Components.Find(required.IsInstanceOfType) ?? Add(required);
            }
            var added = (Component)Activator.CreateInstance(type, nonPublic: true);
            added.gameObject = this;
            Components.Add(added);
            Engine.Changed();
            (added as MonoBehaviour)?.Refresh();
            return added;
        }
    }

    public class Component : Object
    {
        public GameObject gameObject { get; internal set; }
        public Transform transform => gameObject.transform;

        public T GetComponent<T>() => gameObject.GetComponent<T>();

        public void GetComponentsInParent<T>(bool includeInactive, List<T> results)
        {
            results.Clear();
            for (Transform at = transform; at != null; at = at.parent)
            {
                results.AddRange(at.gameObject.Components.OfType<T>());
            }
        }

        public T GetComponentInParent<T>() => GetComponent<T>() ?? (transform.parent != null ? transform.parent.GetComponentInParent<T>() : default);
    }

    public class Transform : Component
    {
        public Transform parent { get; set; }
        public Vector3 position { get; set; }
        public Vector3 localScale { get; set; }
        public Vector3 right => new Vector3(1, 0, 0);
    }

    /// <summary>Manual, "Order of execution for event functions". An exception in a message is logged.</summary>
    public class MonoBehaviour : Component
    {
        private readonly Dictionary<string, Action> messages = new Dictionary<string, Action>();
        private bool wanted = true, awake;

        public bool enabled
        {
            get => wanted;
            set
            {
                wanted = value;
                Refresh();
            }
        }

        public bool isActiveAndEnabled => IsOn;

        internal bool IsOn { get; private set; }
        internal bool HasStarted { get; private set; }

        internal void Refresh()
        {
            bool active = Application.isPlaying && gameObject.activeInHierarchy;
            if (active && !awake)
            {
                awake = true;
                Send("Awake");
            }
            Turn(active && wanted);
        }

        internal void StartOnce()
        {
            if (IsOn && !HasStarted)
            {
                HasStarted = true;
                Send("Start");
            }
        }

        internal void End()
        {
            Turn(false);
            if (awake)
            {
                Send("OnDestroy");
            }
            (awake, HasStarted) = (false, false);
        }

        internal void Send(string message)
        {
            if (!messages.TryGetValue(message, out Action call))
            {
                MethodInfo method = GetType().GetMethod(message, BindingFlags.Instance | BindingFlags.NonPublic | BindingFlags.DeclaredOnly);
                messages[message] = call = (Action)method?.CreateDelegate(typeof(Action), this);
            }
            try
            {
                call?.Invoke();
            }
            catch (Exception error)
            {
                Debug.LogException(error, this);
            }
        }

        private void Turn(bool on)
        {
            if (on != IsOn)
            {
                IsOn = on;
                Send(on ? "OnEnable" : "OnDisable");
            }
        }
    }
}
