using UnityEditor;
using UnityEngine;

namespace Leeway
{
    /// <summary>Shows what is wrong with the list, and in play mode why each move does or does not come.</summary>
    [CustomEditor(typeof(MovesInput))]
    [CanEditMultipleObjects]
    internal sealed class MovesInputEditor : UnityEditor.Editor
    {
        public override bool RequiresConstantRepaint() => target != null && Application.IsPlaying(target);

        public override void OnInspectorGUI()
        {
            DrawDefaultInspector();
            var input = (MovesInput)target;
            input.FindFaults().ForEach(fault => EditorGUILayout.HelpBox(fault, MessageType.Warning));
            if (Application.IsPlaying(target))
            {
                EditorGUILayout.HelpBox(input.Explain(), MessageType.None);
            }
        }
    }
}
