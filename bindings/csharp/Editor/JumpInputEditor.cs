using System;
using System.IO;
using UnityEditor;
using UnityEngine;

namespace Leeway
{
    /// <summary>In play mode, shows the Jump's Tuner, and saves and merges playtests.</summary>
    [CustomEditor(typeof(JumpInput))]
    [CanEditMultipleObjects]
    internal sealed class JumpInputEditor : UnityEditor.Editor
    {
        private const string Extension = "playtest";

        /// <summary>A prefab in the project has no Jump, and must not be given one.</summary>
        private Tuner Tuner => Application.IsPlaying(target) && ((JumpInput)target).Jump.Tuner is { IsDisposed: false } tuner ? tuner : null;

        public override bool RequiresConstantRepaint() => target != null && Tuner != null;

        public override void OnInspectorGUI()
        {
            DrawDefaultInspector();
            Tuner tuner = Tuner;
            if (tuner == null)
            {
                return;
            }
            EditorGUILayout.HelpBox($"{tuner.Summary()}\n{tuner.LastMiss()}", MessageType.None);
            if (GUILayout.Button("Save report"))
            {
                WithFile(EditorUtility.SaveFilePanel("Save report", "", "jumps", "txt"), path => File.WriteAllText(path, tuner.Report()));
            }
            if (GUILayout.Button("Save playtest"))
            {
                WithFile(EditorUtility.SaveFilePanel("Save playtest", "", "jumps", Extension), path => Save(tuner, path));
            }
            if (GUILayout.Button("Merge playtest"))
            {
                WithFile(EditorUtility.OpenFilePanel("Merge playtest", "", Extension), path => Merge(tuner, path));
            }
            if (GUILayout.Button("Clear"))
            {
                tuner.Reset();
            }
        }

        private static void Save(Tuner tuner, string path)
        {
            var bytes = new byte[Tuner.SnapshotSize];
            tuner.Save(bytes);
            File.WriteAllBytes(path, bytes);
        }

        private static void Merge(Tuner tuner, string path)
        {
            // One byte too many is enough to have a huge file refused.
            using var file = new BinaryReader(File.OpenRead(path));
            using var other = new Tuner();
            other.Load(file.ReadBytes(Tuner.SnapshotSize + 1));
            tuner.Merge(other);
        }

        private static void WithFile(string path, Action<string> use)
        {
            try
            {
                if (!string.IsNullOrEmpty(path))
                {
                    use(path);
                }
            }
            catch (Exception error) when (error is IOException || error is UnauthorizedAccessException || error is ArgumentException)
            {
                EditorUtility.DisplayDialog("Leeway", $"{path}\n\n{error.Message}", "OK");
            }
            // A modal panel leaves the inspector's layout half done.
            GUIUtility.ExitGUI();
        }
    }
}
