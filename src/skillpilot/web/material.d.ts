// The types of uploads and own courses. No browser loads this file.

/** Where files go. With `material`, they are to replace it. */
interface UploadTarget {
  limits: { mostUploadBytes: number; materials: { curriculumId: string; title: string }[] };
  material?: { curriculumId: string };
  preview(body: Classroom.MaterialDraft): Promise<Classroom.MaterialPreview>;
  publish(body: Classroom.NewMaterial): Promise<unknown>;
  replace(curriculumId: string, body: Classroom.MaterialReplacement): Promise<unknown>;
  whenDone?: Action;
}

interface Learner {
  own: Cockpit.OwnMaterialList;
}
