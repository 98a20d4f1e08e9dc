// Drawing is recorded, and a test clicks a button by naming it before the inspector is drawn.
using System;
using System.Collections.Generic;

namespace UnityEngine
{
    public struct Color
    {
        public static Color green => default;
        public static Color yellow => default;
    }

    public static class Gizmos
    {
        /// <summary>The ends of the lines drawn in each colour.</summary>
        internal static readonly List<List<Vector3>> Curves = new List<List<Vector3>>();

        public static Color color { set => Curves.Add(new List<Vector3>()); }

        public static void DrawLine(Vector3 from, Vector3 to) => Curves[^1].Add(to);
    }

    public static class GUILayout
    {
        internal static string Clicked { get; set; }

        public static bool Button(string text) => text == Clicked;
    }

    public sealed class ExitGUIException : Exception { }

    public static class GUIUtility
    {
        public static void ExitGUI() => throw new ExitGUIException();
    }
}

#if UNITY_EDITOR
namespace UnityEditor
{
    public enum MessageType { None, Info, Warning }

    [AttributeUsage(AttributeTargets.Class)]
    public sealed class CustomEditor : Attribute
    {
        public CustomEditor(Type inspectedType) => Inspected = inspectedType;

        internal Type Inspected { get; }
    }

    [AttributeUsage(AttributeTargets.Class)]
    public sealed class CanEditMultipleObjects : Attribute { }

    public class Editor : UnityEngine.ScriptableObject
    {
        public UnityEngine.Object target { get; set; }

        public bool DrawDefaultInspector() => false;

        public virtual void OnInspectorGUI() { }

        public virtual bool RequiresConstantRepaint() => false;
    }

    public static class EditorGUILayout
    {
        internal static readonly List<string> Drawn = new List<string>();

        public static void HelpBox(string message, MessageType type) => Drawn.Add(message);
    }

    public static class EditorUtility
    {
        /// <summary>What the user picks. Empty is Cancel.</summary>
        internal static string Picked { get; set; }

        public static string SaveFilePanel(string title, string directory, string defaultName, string extension) => Picked;

        public static string OpenFilePanel(string title, string directory, string extension) => Picked;

        public static bool DisplayDialog(string title, string message, string ok)
        {
            EditorGUILayout.Drawn.Add(message);
            return true;
        }
    }
}
#endif
