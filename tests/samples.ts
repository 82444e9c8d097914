export const hoursScore = "hours,score\n1,68\n2,77\n2,81\n3,82\n4,88\n5,90\n";
