/** A numbered rule, or with no title the words that open a chapter. */
export interface Passage {
  id: string;
  title: string;
  /** The heading that it stands under within its chapter, such as an action's name. */
  topic: string;
  html: string;
}

export interface Chapter {
  id: string;
  number: string;
  title: string;
  passages: Passage[];
}
